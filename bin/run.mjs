import { boot } from './launcher/boot.mjs';

const [task = '', ...args] = process.argv.slice(2);

boot({ task, args, underNpm: process.env.npm_lifecycle_event === task });
