#include "dragon/identity.h"

#include <array>

#include "creature/names.h"
#include "dragon/genes.h"

namespace hatchery::dragon {
namespace {

struct Tongue {
  std::string_view noun;
  std::string_view starts;
  std::string_view middles;
  std::string_view ends;
};

// In the order of Archetype. Every way of joining a row must be fit to print.
constexpr std::array<Tongue, 8> kTongues{{
    {"dragon", "aur bal cal dor ers fal gal hal ign kor mal nar ord pyr thal val vor zar",
     "a e i o u ae io", "dor gar mir nax rion thar thrax vane xis ryn dris"},
    {"wyvern", "skr kr vr zr sk thr str shr v z", "ae e i y a ei",
     "ke th x sk zar vik rith lix ven kar"},
    {"river dragon", "an ha ji ka lu mei ri shen ta yu zu", "- - la mi no ra shi",
     "ran sho lin wei zen kai ryu nami"},
    {"sea serpent", "mor ner thal und oss vael cor mar sel ul", "a o u ea io",
     "ssa thys mund ron lune gath rys von"},
    {
        "drake",
        "br gr dr thr kr",
        "o u a au",
        "gar mm kk ndar rg mbal",
    },
    {"viper", "s ss sz z sh x is az", "a e i y ee", "ssk thra ssir zhel liss phis sha xith"},
    {"whelp", "b d p sn t w z fl sp", "i o u e", "bbin ppet ffin mble nkin bby ffle"},
    {"amphithere", "ae al qu il ix ser tez ori yl zeph", "a e i o ia",
     "lith tzal phine riel thys lune ssia coa"},
}};

// In the order of Element.
constexpr std::array<std::string_view, 4> kEpithets{
    "Scorching Ashen Smouldering Kindler Unquenched Searing Emberborn Sunforged",
    "Wintry Hoary Frostbound Pale Unthawed Glacial Rimeclad Still",
    "Baleful Blighted Bitter Festering Nettled Sly Mirebound Withering",
    "Thundering Stormborn Sudden Crackling Skyriven Restless Bright Galebound"};
constexpr std::array<std::string_view, 4> kElements{"fire", "frost", "venom", "lightning"};

std::string describe(Build& genes, Archetype archetype) {
  constexpr float kGiantMetres = 26;
  std::string phrase;
  if (overallLength(genes) > kGiantMetres) {
    phrase = "giant ";
  } else if (archetype != Archetype::Whelp && std::abs(genes["body.age"]) > 0.4f) {
    phrase = genes["body.age"] > 0 ? "ancient " : "young ";
  }
  if (genes.count("neck.count") > 1)
    phrase += genes.count("neck.count") == 2 ? "two-headed " : "three-headed ";
  return withArticle(phrase.append(kTongues[static_cast<int>(archetype)].noun));
}

}  // namespace

float overallLength(Build& genes) {
  return genes["body.size"] *
         (genes["head.size"] + genes["neck.length"] + genes["body.length"] + genes["tail.length"]);
}

void christen(Build& genes, Creature& creature) {
  const auto archetype = genes.choice<Archetype>("body.archetype");
  const Tongue& tongue = kTongues[static_cast<int>(archetype)];
  const int element = genes.count("nature.element");
  const uint64_t source = scramble(genes.count("nature.name"));
  creature.name = coinName({tongue.starts, tongue.middles, tongue.ends}, source);
  if (archetype != Archetype::Whelp)
    creature.name.append(" the ").append(pickWord(kEpithets[element], source));
  creature.description = describe(genes, archetype);
  creature.traits = {{"element", std::string(kElements[element])}};
}

}  // namespace hatchery::dragon
