-- The second flare: rings within rings. The second wave falls between those of the first.
for wave = 0, 1 do
  for hoop = 0, 3 do
    local size = 9 * hoop + 4.5 * wave
    spawn(1 + size * (1.5 + rank), function(i)
      return {angle = math.deg(math.atan(size, 40)), roll = 360 * i / math.floor(1 + size * (1.5 + rank)), speed = 20,
              radius = size == 0 and 1.6 or 0.9, shape = "ring", colour = wave == 0 and "owner" or "pink", life = 3.2}
    end)
  end
  wait(1)
end
