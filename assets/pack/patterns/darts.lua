-- Spearheads that are each aimed afresh. Those fired while you hold still all come down one line.
for dart = 1, 8 do
  aimed{speed = 24, radius = 1.3, shape = "gem", colour = "white", life = 3}
  for row = 1, 3 do
    spawn(5 * row, function(i)
      return {aimed = true, x = row * (0.8 + 0.4 * rank), z = -2.5 * row, roll = 72 * i / row + 20 * dart,
              speed = 24, radius = 0.8, shape = "gem", colour = row == 2 and "yellow" or "orange", life = 3}
    end)
  end
  wait(0.55)
end
