// What the dialog says when the pane has stopped answering. It has no buttons, since nobody would hear them.

export const CutOff = () => (
  <main>
    <h1>Hunch</h1>
    <p role="alert" class="notice warning">
      This window has lost touch with Hunch. Close it, and play on in the pane: choose Open Hunch on the Home tab.
    </p>
  </main>
);
