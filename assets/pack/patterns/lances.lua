-- The fourth flare: beams strike where you are, through a rain of sparks.
pattern{duration = 3.2}
task(function()
  for shower = 1, 4 do
    cone{count = 24 + 30 * rank, spread = 64, filled = true, roll = rand(0, 360), speed = 20, radius = 0.7,
         shape = "star", life = 3}
    wait(0.5)
  end
end)
for strike = 1, 3 do
  local roll = rand(0, 360)
  laser{aimed = true, radius = 1.6, warning = 0.9, life = 0.4, colour = "white"}
  for beam = 1, 6 do
    laser{aimed = true, angle = 14, roll = roll + 60 * beam, spin = 40, radius = 0.7, warning = 0.9, life = 0.4, colour = "pink"}
  end
  wait(1.3)
end
