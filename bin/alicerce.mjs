#!/usr/bin/env node
import { boot } from './launcher/boot.mjs';

boot({ task: 'cli', args: process.argv.slice(2), underNpm: false });
