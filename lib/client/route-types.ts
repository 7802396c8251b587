import type { z } from 'zod';

type RouteModule =
  | typeof import('../http/access/caller-route.ts')
  | typeof import('../http/openapi.ts')
  | typeof import('../http/routes/annotation-reads.ts')
  | typeof import('../http/routes/annotations.ts')
  | typeof import('../http/routes/concordances.ts')
  | typeof import('../http/routes/health.ts')
  | typeof import('../http/routes/jobs.ts')
  | typeof import('../http/routes/lemmas.ts')
  | typeof import('../http/routes/lexicon.ts')
  | typeof import('../http/routes/lists.ts')
  | typeof import('../http/routes/models.ts')
  | typeof import('../http/routes/tag.ts')
  | typeof import('../http/routes/training-runs.ts');

type ExportOf<Module> = Module extends unknown ? Module[keyof Module] : never;
type Route = Extract<ExportOf<RouteModule>, { method: string; path: string }>;

/** The server's routes by method and path, such as `POST /v1/tag`. */
type Routes = { [R in Route as `${Uppercase<R['method']>} ${R['path']}`]: R };
export type Address = keyof Routes;

type Json<Schema> = { content: { 'application/json': { schema: Schema } } };
type PartOf<A extends Address, Part extends string> = Routes[A] extends { request: Record<Part, infer Value> }
  ? Value
  : never;

/** A coerced parameter takes anything, so its type is that of the result. */
type QueryOf<Given, Parsed> = { [Name in keyof Given]: Parsed[Name & keyof Parsed] };

/** The body, or else the query. */
export type InputAt<A extends Address> = Routes[A] extends { request: { body: Json<infer Schema> } }
  ? z.input<Schema>
  : QueryOf<z.input<PartOf<A, 'query'>>, z.output<PartOf<A, 'query'>>>;

type BodyOf<Response> = Response extends Json<infer Schema> ? z.output<Schema> : undefined;
type Responses<A extends Address> = Routes[A]['responses'];
export type AnswerAt<A extends Address> = BodyOf<Responses<A>[keyof Responses<A> & (200 | 201 | 202 | 204)]>;

type PathArguments<Path, Params> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? [Params[Name & keyof Params], ...PathArguments<Rest, Params>]
  : [];

type InputArgument<Input> = [Input] extends [never] ? [] : object extends Input ? [input?: Input] : [input: Input];

/** Takes the path's parameters in order, then the body or query. */
export type MethodAt<A extends Address> = (
  ...args: [...PathArguments<A, z.input<PartOf<A, 'params'>>>, ...InputArgument<InputAt<A>>]
) => Promise<AnswerAt<A>>;
