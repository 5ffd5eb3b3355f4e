import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { PageAttachment, PageFile } from '../protocol.ts';
import { Icon } from './icon.tsx';

const UPLOAD_LIMIT_BYTES = 10 * 2 ** 20;

interface MediaProps {
  url: string;
  attachments: PageAttachment[];
  description?: string | null;
}

export const isPicture = (url: string) => /\.(png|gif|jpe?g|webp)$/i.test(url);

function findAttachment({ url, attachments }: MediaProps): PageAttachment | undefined {
  return attachments.findLast(({ filename, path }) => url === `attachment://${filename}` || url.endsWith(path));
}

export function Picture(props: MediaProps) {
  const attachment = findAttachment(props);
  const alt = props.description ?? attachment?.description ?? '';
  if (!attachment) return <small class="outside-picture">A picture from outside, not loaded: {alt || props.url}</small>;
  return (
    <a class="picture" href={attachment.path} target="_blank" rel="noreferrer" tabIndex={-1}>
      <img src={attachment.path} alt={alt} />
    </a>
  );
}

export function FileCard(props: MediaProps) {
  const attachment = findAttachment(props);
  if (!attachment) return null;
  const { path, filename, sizeBytes } = attachment;
  return (
    <a class="file" href={path} download={filename}>
      <Icon name="file" />
      <span>
        {filename} <small>{sizeBytes < 1024 ? `${sizeBytes} bytes` : `${(sizeBytes / 1024).toFixed(1)} KB`}</small>
      </span>
    </a>
  );
}

/** Covers its children until pressed, for screen readers too. */
export function Spoiler({ children, block = false }: { children: ComponentChildren; block?: boolean }) {
  const [shown, setShown] = useState(false);
  return (
    <span class="spoiler" data-shown={shown} data-block={block}>
      <span>{children}</span>
      {!shown && <button type="button" aria-label="Reveal spoiler" onClick={() => setShown(true)} />}
    </span>
  );
}

/** Rejects with a sentence for the player. */
export async function readUpload(file: File): Promise<PageFile> {
  if (file.size > UPLOAD_LIMIT_BYTES) throw new Error(`${file.name} is over Discord’s limit of 10 MB.`);
  const dataUrl = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
  return { filename: file.name, base64: dataUrl.split('base64,')[1] ?? '' };
}
