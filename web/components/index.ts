export { LemmaPicker, type LemmaSummary } from './lemma-picker.tsx';
export { Empty, ErrorNotice, Loading } from './states.tsx';
