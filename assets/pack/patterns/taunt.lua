-- Words, each aimed afresh. Slip between the letters, or go round.
local colours = {"yellow", "orange", "pink"}
for i, word in ipairs{"EAT", "MY  DUST", "HA!HA"} do
  paint{text = word, spacing = 2.2 + 0.6 * rank, radius = 1.2, colour = colours[i], life = 4.5}
  aimed{shape = "star", colour = "white", life = 4.5}
  wait(1.65)
end
