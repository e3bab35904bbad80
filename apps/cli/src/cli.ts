#!/usr/bin/env node
import { commands } from './commands/index.js';
import { runProgram } from './frame/program.js';

const code = await runProgram(commands, process.argv.slice(2));
if (code) process.exitCode = code;
