<template>
  <div class="screen-painting" aria-hidden="true">
    <svg viewBox="0 0 800 240" preserveAspectRatio="xMidYMax slice">
      <g fill="var(--screen-hill)">
        <path
          d="M0 240v-90q30-8 62-52 14-16 28 0 40 56 84 66 22-30 40-22 60 62 150 98ZM800 240V140q-40-6-70-40-12-12-26 2-50 70-110 76-20-16-38-8-50 44-120 70Z"
        />
        <path d="M0 240v-42q70-34 150 2t250 24 230-20 170-8v44Z" />
        <path
          d="M700 101l5-15h-9q8-4 11-11h-6q8-4 10-11h-4q8-4 10-12 2 8 10 12h-4q2 7 10 11h-6q3 7 11 11h-9l5 18q-18-18-34-3Z"
        />
      </g>
      <path
        d="M-20 44h150M60 62h150M-20 176h110M640 30h180M590 150h130M670 168h150M250 210h130"
        stroke="var(--screen-mist)"
        stroke-width="18"
        stroke-linecap="round"
      />
    </svg>
  </div>
</template>

<style scoped>
/* Six folds of gold leaf, under hills and bands of mist. */
.screen-painting {
  position: absolute;
  inset: 0;
  z-index: -1;
  border-radius: inherit;
  overflow: hidden;
  background:
    linear-gradient(90deg, var(--screen-leaf), transparent 40% 99%, var(--screen-hill)) 0 0 / 16.67%
      100%,
    repeating-linear-gradient(transparent 0 47px, var(--screen-leaf) 0 48px),
    radial-gradient(ellipse at 50% 30%, var(--screen-mist), transparent 75%),
    var(--screen);
}
svg {
  width: 100%;
  height: 100%;
}
</style>
