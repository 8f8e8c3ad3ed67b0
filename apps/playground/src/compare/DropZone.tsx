import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  /** Of the button that opens the file chooser. */
  label: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function DropZone({ label, onFile, children }: Props) {
  const [isOver, setOver] = useState(false);
  function hover(event: DragEvent) {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop' && event.dataTransfer?.files[0]) onFile(event.dataTransfer.files[0]);
  }
  return (
    <label class={isOver ? 'drop over' : 'drop'} onDragOver={hover} onDragLeave={hover} onDrop={hover}>
      {children}
      <span class="button">{label}</span>
      <input
        type="file"
        class="unseen"
        aria-label={label}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          // Otherwise the same file, saved again, could not be chosen again.
          input.value = '';
        }}
      />
    </label>
  );
}
