/** Loads a language's model once. A failure is not remembered, so the next call tries again. */
export function once<Model>(load: (lang: string) => Promise<Model>): (lang: string) => Promise<Model> {
  const loaded = new Map<string, Promise<Model>>();
  return (lang) => {
    let model = loaded.get(lang);
    if (!model) {
      model = load(lang);
      loaded.set(lang, model);
      model.catch(() => loaded.delete(lang));
    }
    return model;
  };
}
