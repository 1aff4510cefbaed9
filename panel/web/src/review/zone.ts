/** Shows a date and time field in the person's own zone. The server writes and reads UTC. */
export function useLocalTime(field: HTMLInputElement): void {
  const moment = new Date(`${field.value}Z`);
  field.value = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
  field.form?.querySelector("[data-zone]")?.remove();
  field.form?.addEventListener("formdata", ({ formData }) => {
    formData.set(field.name, new Date(field.value).toISOString().slice(0, 19));
  });
}
