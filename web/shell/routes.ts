import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Scope } from '../app-context.ts';
import { CorporaView } from '../corpora/view.tsx';
import { LabelView } from '../label/view.tsx';
import { ReadView } from '../read/view.tsx';
import { TrainView } from '../train/view.tsx';

export interface Route {
  readonly name: 'read' | 'label' | 'train' | 'corpora';
  readonly View: ComponentType;
  readonly scope: Scope;
}

export const ROUTES: readonly Route[] = [
  { name: 'read', View: ReadView, scope: 'tag' },
  { name: 'label', View: LabelView, scope: 'annotate' },
  { name: 'train', View: TrainView, scope: 'annotate' },
  { name: 'corpora', View: CorporaView, scope: 'annotate' },
];

/** What follows the view's name, as in `#/train?lemma=…`, is the view's own. */
const currentRoute = (): Route => ROUTES.find(({ name }) => name === location.hash.split(/[/?]/)[1]) ?? ROUTES[0];

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const update = (): void => setRoute(currentRoute());
    addEventListener('hashchange', update);
    update();
    return () => removeEventListener('hashchange', update);
  }, []);
  return route;
}
