/** How `custom-elements.json` is made from the element's documented type. */
export default {
  globs: ["www/types/element.d.ts"],
  outdir: "dist",
  packagejson: false,
  plugins: [
    {
      name: "as-published",
      /** @param {{ customElementsManifest: { modules: object[] } }} context */
      packageLinkPhase({ customElementsManifest: manifest }) {
        manifest.modules = JSON.parse(
          JSON.stringify(manifest.modules).replaceAll("www/types/element.d.ts", "dist/element.js"),
        );
      },
    },
  ],
};
