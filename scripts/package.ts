import { packageStack } from './stack.ts';

packageStack(process.argv.slice(2));
