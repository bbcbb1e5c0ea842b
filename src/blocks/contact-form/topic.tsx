import { useWords } from 'mainstreet/block';
import { useEffect, useState, type ReactNode } from 'react';
import { setTopicAt, topicAt, topicEvent, type Topic } from '../../theme/behaviour/topics.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

/** What the button that led here asks about. A button on the form's own page may change it. */
export function useTopic(): Topic | undefined {
  const [topic, setTopic] = useState<Topic>();
  useEffect(() => {
    const read = (): void => setTopic(topicAt(location.pathname));
    read();
    window.addEventListener(topicEvent, read);
    return () => window.removeEventListener(topicEvent, read);
  }, []);
  return topic;
}

export function TopicNote({ topic }: { topic: Topic }): ReactNode {
  const words = useWords(ownWords);
  return (
    <div className={styles.topic}>
      <p>
        {`${words.topic}: `}
        <strong>{topic.about}</strong>
      </p>
      <button
        type="button"
        onClick={({ currentTarget }) => {
          currentTarget.form?.querySelector('input')?.focus();
          setTopicAt(location.pathname, null);
        }}
      >
        {words.topicRemove}
      </button>
    </div>
  );
}
