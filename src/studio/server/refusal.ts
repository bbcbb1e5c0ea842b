import type { Problem } from '../../compiler/problems/problem.ts';
import { UsageError } from '../../messages/usage-error.ts';

/** A change that was not made because of errors in the content. */
export class ContentRefusal extends UsageError {
  problems: Problem[];

  constructor(message: string, problems: Problem[]) {
    super(message);
    this.problems = problems;
  }
}
