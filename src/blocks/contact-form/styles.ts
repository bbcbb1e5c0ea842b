export * from '../../forms/styles.ts';
