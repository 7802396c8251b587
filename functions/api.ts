import { handle } from 'hono/aws-lambda';
import { createApp } from '../lib/http/app.ts';

/** Answers API Gateway's HTTP API events. The gateway has already authorised the caller. */
export const handler: ReturnType<typeof handle> = handle(createApp());
