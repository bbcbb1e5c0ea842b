export default import.meta.glob('../../src/{theme,forms,blocks,app}/**/*styles.ts', { eager: true });
