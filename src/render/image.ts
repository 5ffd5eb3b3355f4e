/** An encoded picture, ready to upload. */
export interface Image {
  type: 'png' | 'gif';
  bytes: Uint8Array;
}
