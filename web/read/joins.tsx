import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Lvc } from './tagged.ts';

// In pixels.
const RISE = 11;
const RISE_PER_LEVEL = 4;
const CORNER = 8;
const MARGIN = 6;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A bracket over two words. If they are on different lines, it runs off the end of one and comes in on the other. */
function bracket(from: Point, to: Point, rise: number, width: number): string {
  const up = `M${from.x} ${from.y}v${CORNER - rise}q0 ${-CORNER} ${CORNER} ${-CORNER}`;
  const down = `H${to.x - CORNER}q${CORNER} 0 ${CORNER} ${CORNER}V${to.y}`;
  if (Math.abs(from.y - to.y) < RISE) return up + down;
  return `${up}H${width + MARGIN}m-4 -3l4 3l-4 3M${-MARGIN} ${to.y - rise}m-4 -3l4 3l-4 3m4 -3${down}`;
}

function pathsOf(line: Element, lvcs: readonly Lvc[]): string[] {
  const frame = line.getBoundingClientRect();
  const words = line.querySelectorAll('.word-form');
  function topOf(at: number): Point {
    const { left, top, width } = words[at].getBoundingClientRect();
    return { x: left + width / 2 - frame.left, y: top - frame.top };
  }
  const overlap = (a: Lvc, b: Lvc): boolean =>
    Math.min(...a.tokens) <= Math.max(...b.tokens) && Math.min(...b.tokens) <= Math.max(...a.tokens);
  return lvcs.map((lvc, index) => {
    const rise = RISE + RISE_PER_LEVEL * lvcs.slice(0, index).filter((other) => overlap(lvc, other)).length;
    const [first, ...rest] = lvc.tokens.map(topOf);
    return rest.map((to, at) => bracket(rest[at - 1] ?? first, to, rise, frame.width)).join('');
  });
}

/** Draws over the sentence that it is in. A sense's label can move the words, so it is redrawn when one changes. */
export function Joins(props: { readonly lvcs: readonly Lvc[]; readonly chosenSenses: object }): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const [paths, setPaths] = useState<string[]>([]);
  useLayoutEffect(() => {
    const line = svg.current?.parentElement as Element;
    const observer = new ResizeObserver(() => setPaths(pathsOf(line, props.lvcs)));
    observer.observe(line);
    return () => observer.disconnect();
  }, [props.lvcs, props.chosenSenses]);
  return (
    <svg class="reader-joins" ref={svg} aria-hidden="true">
      {paths.map((path) => (
        <path key={path} d={path} />
      ))}
    </svg>
  );
}
