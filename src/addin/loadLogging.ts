// The pane can be shown without the code for the log. That is fetched just afterwards, for the statistics.

export const loadLogging = () => import(/* webpackChunkName: "logging" */ "./logging");
