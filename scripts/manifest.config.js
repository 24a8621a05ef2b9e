/** How `custom-elements.json` is made from the element's documented type. */
export default {
  // The build copies `www/types/element.d.ts` here, because the analyser passes over declaration files.
  globs: ["build/element.ts"],
  outdir: "dist",
  packagejson: false,
  plugins: [
    {
      name: "as-published",
      /** @param {{ customElementsManifest: { modules: object[] } }} context */
      packageLinkPhase({ customElementsManifest: manifest }) {
        manifest.modules = JSON.parse(
          JSON.stringify(manifest.modules).replaceAll("build/element.ts", "dist/element.js"),
        );
      },
    },
  ],
};
