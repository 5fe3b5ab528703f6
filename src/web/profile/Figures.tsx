import type { ReactNode } from 'react';

interface FiguresProps {
  readonly className: string;
  readonly figures: readonly (readonly [name: string, value: number | string])[];
}

export function Figures({ className, figures }: FiguresProps): ReactNode {
  return (
    <dl className={className}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value.toLocaleString('en-US')}</dd>
        </div>
      ))}
    </dl>
  );
}
