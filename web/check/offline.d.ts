// What the build puts before the service worker.

declare const VERSION: string;
declare const FILES: string[];
