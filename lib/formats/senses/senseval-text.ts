/** The structure of the British National Corpus, which Senseval-2 left in its text in square brackets. */
const BNC_BLOCK = /\[\/?(?:p|head|div\d?|caption|item|list|label|u|quote|poem|sp|spkr|note|bibl|salute)\]/g;
const BNC_INLINE = /\[\/?(?:hi|pb|ptr|gap|l|lb|corr|sic|unclear|pause|loc|shift|vocal|trunc|event|align|fj)\]/g;

/** The corpus's entities that HTML lacks. Any other that is still undecoded becomes a space. */
const BNC_ENTITIES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    bquo: '“',
    equo: '”',
    rehy: '-',
    ins: '″',
    ft: '′',
    shilling: '/-',
    agr: 'α',
    bgr: 'β',
    ggr: 'γ',
    mgr: 'μ',
  }),
);

/** Context as running text. The edge of a paragraph or heading becomes a blank line, which ends a sentence. */
export function cleanContext(text: string): string {
  return text
    .replace(/&([A-Za-z][A-Za-z0-9]{1,15});/g, (_, name: string) => BNC_ENTITIES.get(name) ?? ' ')
    .replace(BNC_INLINE, ' ')
    .replace(/\s+/g, ' ')
    .replace(BNC_BLOCK, '\n')
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n\n' : ' '));
}
