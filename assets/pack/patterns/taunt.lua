-- Words, each aimed afresh and a little low. Slip between the letters, or go over. The stars fly at where you are heading.
follow{slack = 6}
local colours = {"yellow", "orange", "pink"}
for i, word in ipairs{"EAT", "MY  DUST", "HA!HA"} do
  paint{text = word, y = -2, spacing = 2.2 + 0.6 * rank, radius = 1.2, colour = colours[i], life = 4.5}
  for star = 1, 2 do
    spawn{speed = 0, radius = 1.3, shape = "star", colour = "white", run = function()
      local angle, pitch = lead{speed = 26, watch = 0.2}
      change{angle = angle, pitch = pitch, speed = 26, life = 3}
    end}
    wait(0.8)
  end
end
