import { en } from './messages-en.ts';
import { hu } from './messages-hu.ts';

export type Messages = typeof en;

export const MESSAGES: Record<'en' | 'hu', Messages> = { en, hu };
