declare module 'pdfkit/output' {
  /** Call before the document is ended. */
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>;
}
