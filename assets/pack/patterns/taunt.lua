-- Words, each aimed afresh and chased by stars. Slip between the letters, or go round.
local colours = {"yellow", "orange", "pink"}
for i, word in ipairs{"EAT", "MY  DUST", "HA!HA"} do
  paint{text = word, spacing = 2.2 + 0.6 * rank, radius = 1.2, colour = colours[i], life = 4.5}
  for star = 1, 2 do
    aimed{shape = "star", colour = "white", speed = 26, life = 4.5}
    wait(0.8)
  end
end
