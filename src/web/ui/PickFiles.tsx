import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Button } from './Button.tsx';

interface PickFilesProps extends Pick<ComponentProps<typeof Button>, 'kind' | 'children'> {
  readonly accept?: string;
  /** Whether a whole folder is chosen. */
  readonly folder?: boolean;
  readonly multiple?: boolean;
  onFiles(files: File[]): void;
}

export function PickFiles({ accept, folder = false, multiple = true, onFiles, ...look }: PickFilesProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  function take(chooser: HTMLInputElement): void {
    const files = [...(chooser.files ?? [])];
    // So that choosing the same files again is a change too.
    chooser.value = '';
    if (files.length > 0) onFiles(files);
  }
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()} {...look} />
      <input
        ref={input}
        type="file"
        multiple={multiple}
        hidden
        accept={accept}
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => take(target)}
      />
    </>
  );
}
