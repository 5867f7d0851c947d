// Starts `casewright lsp` for a folder's YAML, CSV and translation files.

const { existsSync } = require("node:fs");
const { join } = require("node:path");
const { window, workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const TEXT_FILES = "**/*.{yaml,yml,csv,tsv,po,xlf}";

let client;

function program() {
  const inVenv = process.platform === "win32" ? "Scripts/casewright.exe" : "bin/casewright";
  const own = (workspace.workspaceFolders ?? []).map(({ uri }) =>
    join(uri.fsPath, ".venv", inVenv),
  );
  const chosen = workspace.getConfiguration("casewright").get("program");
  return chosen || own.find((file) => existsSync(file)) || "casewright";
}

exports.activate = async (context) => {
  const watchers = [TEXT_FILES, "**/*.xlsx", "**/casewright.toml"].map((pattern) =>
    workspace.createFileSystemWatcher(pattern),
  );
  context.subscriptions.push(...watchers);
  const command = program();
  client = new LanguageClient(
    "casewright",
    "Casewright",
    { command, args: ["lsp"] },
    {
      documentSelector: [{ scheme: "file", pattern: TEXT_FILES }],
      synchronize: { fileEvents: watchers },
    },
  );
  try {
    await client.start();
  } catch {
    window.showErrorMessage(
      `Casewright could not start ${command}. Enter the program's path in the setting casewright.program, and reload the window.`,
    );
  }
};

exports.deactivate = () => (client?.isRunning() ? client.stop() : undefined);
