import { css } from 'mainstreet/block';

export const title = css`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
`;

export const foot = css`
  display: grid;
  margin-top: auto;
  padding-top: 12px;
  && > a {
    padding-inline: 12px;
  }
`;

/** On the card's top edge, so that the prices of a row stay level whatever the length of a title. */
export const flag = css`
  position: absolute;
  top: 0;
  inset-inline: 24px;
  text-align: end;
  transform: translateY(-50%);
`;
