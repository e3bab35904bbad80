// tsyringe needs this before it loads. It is CommonJS, which a bundler may run as late as the module that imports it.
import 'reflect-metadata/lite';
