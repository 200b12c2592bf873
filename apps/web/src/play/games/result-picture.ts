import type { Result } from '@nobunaga/engine'
import { isolated, PICTURE, picturePath, pictureRows, type View } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'

/** The names are written anew, as a browser has more scripts and knows the viewer's language. */
export async function drawResult(
  canvas: HTMLCanvasElement,
  { id, players }: View,
  result: Result,
): Promise<File> {
  const image = new Image()
  image.src = picturePath(id)
  await image.decode()
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('This browser cannot draw')
  pen.drawImage(image, 0, 0)
  pen.imageSmoothingEnabled = false
  pen.font = `700 30px ${getComputedStyle(canvas).getPropertyValue('--font-display')}`
  pen.fillStyle = '#f4ead5'
  for (const { who, y } of pictureRows(result)) {
    const name = who === 'nobunaga' ? t('board.nobunaga') : (players[who]?.name ?? '')
    // The corner's pixel is the ground.
    pen.drawImage(canvas, 0, 0, 1, 1, PICTURE.barLeft - 8, y - 42, PICTURE.barWidth + 16, 45)
    pen.fillText(isolated(name), PICTURE.barLeft, y - 5, PICTURE.barWidth)
  }
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  return new File(blob ? [blob] : [], 'nobunaga.png', { type: 'image/png' })
}
