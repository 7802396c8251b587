// A worker thread inherits no TypeScript loader. The build does not use this file.
import { register } from 'tsx/esm/api';

register();

export const { load, tag } = await import('./worker.ts');
