export default import.meta.glob('../../src/{theme,blocks,app}/**/*styles.ts', { eager: true });
