#!/usr/bin/env node
import { commands } from './commands/index.js';
import { runProgram } from './frame/program.js';

process.exitCode = await runProgram(commands, process.argv.slice(2));
