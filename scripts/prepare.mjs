// npm runs this to pack, to link, to install from git, and after `npm install` in a clone.
import { ensureBuilt, INSTALLING } from './setup.mjs';

if (!process.env[INSTALLING]) ensureBuilt();
