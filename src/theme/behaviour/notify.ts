export interface Notice {
  title: string;
  text: string;
  destructive?: boolean;
}

type Listener = (notice: Notice) => void;

let listener: Listener | undefined;

/** Lets the app show the notices that blocks raise, without the blocks knowing how. */
export function onNotice(next: Listener | undefined): void {
  listener = next;
}

export function notify(notice: Notice): void {
  listener?.(notice);
}
