import { Section, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { table } from './schema.ts';

export function View({ block, level }: ViewProps<typeof table>): ReactNode {
  return (
    <Section block={block} level={level}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll a wide table */}
      <div data-scroll="" tabIndex={0}>
        <table aria-label={block.heading}>
          <thead>
            <tr>
              {block.columns.map((column, index) => (
                <th key={index} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {block.rows.map((row, rowIndex) => (
              <tr key={rowIndex}>
                {row.map((cell, index) =>
                  index === 0 && cell ? (
                    <th key={index} scope="row">
                      {cell}
                    </th>
                  ) : (
                    <td key={index}>{cell}</td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
