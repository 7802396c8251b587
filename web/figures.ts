import { useMemo } from 'preact/hooks';
import { useApp } from './app-context.ts';

const BYTE_UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte', 'terabyte'];

export interface Figures {
  count(value: number): string;
  decimal(value: number): string;
  /** Of a value from 0 to 100. */
  percent(value: number): string;
  bytes(value: number): string;
  time(iso: string): string;
}

/** Numbers and times as the page's language writes them. */
export function useFigures(): Figures {
  const { locale } = useApp();
  return useMemo(() => {
    const tag = locale === 'en' ? 'en-GB' : locale;
    const count = new Intl.NumberFormat(tag);
    const decimal = new Intl.NumberFormat(tag, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
    const percent = new Intl.NumberFormat(tag, { style: 'percent', maximumFractionDigits: 1 });
    const time = new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeStyle: 'short' });
    return {
      count: count.format,
      decimal: decimal.format,
      percent: (value) => percent.format(value / 100),
      time: (iso) => time.format(new Date(iso)),
      bytes(value) {
        const power = Math.min(Math.floor(Math.log10(Math.max(value, 1)) / 3), BYTE_UNITS.length - 1);
        const unit = { style: 'unit', unit: BYTE_UNITS[power], maximumFractionDigits: 1 } as const;
        return (value / 1000 ** power).toLocaleString(tag, { ...unit, unitDisplay: power ? 'short' : 'long' });
      },
    };
  }, [locale]);
}
