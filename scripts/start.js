/** `npm start`: builds the site and serves it, on the port that `keymaze stress` links to. */
await import("./build.js");
const { serve } = await import("./serve.js");

const { url } = await serve("dist/site", Number(process.env.PORT ?? 8025));
console.log(`\nkeymaze is running at ${url}\nPress Ctrl-C to stop it.`);

export {};
