// The import and export pages: progress, dropping a file, and pictures of diagrams.
import { enhanceExport } from "../transfer/export";
import { enhanceImport } from "../transfer/import";

const importForm = document.querySelector<HTMLFormElement>("form#import");
if (importForm) enhanceImport(importForm);

const exportForm = document.querySelector<HTMLFormElement>("form#export");
if (exportForm) enhanceExport(exportForm);
