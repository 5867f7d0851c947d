-- Point at the deck and type a card's number to take it. Searching would show the other faces.
function onLoad()
    self.max_typed_number = 999999
end

function onNumberTyped(player, number)
    for _, card in ipairs(self.getObjects()) do
        if card.gm_notes == tostring(number) then
            self.takeObject({index = card.index, position = self.getPosition() + Vector(0, 1, -4)})
            break
        end
    end
    return true
end
