import { InputError } from '@peachgarden/engine';

const messages = {
  en: {
    'new.error.name': '"{name}" cannot be an id. Use lower-case letters, digits and hyphens, as in fire-trap.',
    'new.error.taken': 'There is already a {type} "{id}". Choose another name.',
    'new.error.source': 'The source of "{id}" is not included: --from takes only built-in plugins.',
  },
  'zh-CN': {
    'new.error.name': '“{name}”不能用作标识。请使用小写字母、数字和连字符，如 fire-trap。',
    'new.error.taken': '已有名为“{id}”的{type}，请换一个名字。',
    'new.error.source': '没有“{id}”的源码：--from 只接受内置插件。',
  },
};

/** Why a new plugin cannot be written. */
export const refusal = (key: keyof typeof messages.en, params: Record<string, string>): InputError =>
  new InputError(key, params, messages);
