"""Names, addresses and number plates as Chinese writes them, in a plain text."""

import re
from collections.abc import Iterator

from companion.blanking.kinds import Kind, KindSpan
from companion.blanking.languages import spaced_han
from companion.blanking.letters import HAN, has_han
from companion.blanking.vocabulary import TOKEN, is_known, unknown_words

_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖萧田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢"
    "姚沈钟姜崔谭陆范汪廖石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常"
    "汤康易乔赖文施洪辛柯庄温倪欧司诸游詹简翁颜纪连俞章鲁葛伍申尤毕聂焦柳邢骆岳齐梅殷"
)
_SIGN = f"(?: ?[{HAN}])"
_MASK = r"(?: ?\*)"
_NAME = rf"[{_SURNAMES}](?:{_SIGN}|{_MASK}){{1,3}}|\*{{1,2}}{_SIGN}{{1,2}}"
_WHOLE_NAME = re.compile(_NAME)
_TITLE = spaced_han("(?:先生|女士|小姐|同学|老师|师傅|医生|太太)")
_GREETING = spaced_han("(?:(?:你|您|早上|上午|中午|下午|晚上)好|欢迎|你的|您的)")
_OWNED = spaced_han("的(?:主页|账号|账户|订单|资料|名片|生日|头像|手机|钱包|家)")
_NAME_FORMS = [
    re.compile(pattern)
    for pattern in (
        rf"(?<!\S)[{_SURNAMES}]{_SIGN}{{0,2}}?(?={_TITLE})",
        rf"(?:^|(?<=\] ))(?:{_NAME})(?=,? {_GREETING}|{_OWNED})",
        rf"(?<!\S)(?:{_NAME})(?=,? {{1,3}}(?:\+?86 ?)?1\d\d[ -]?[\d*]{{4}})",  # by a mobile number
        rf"(?<!\S)(?:{_NAME})(?={spaced_han('(?:向|给)(?:你|您)')})",
    )
]
_ROAD = spaced_han("(?:路|街|道|巷|弄|胡同|村|里|段)")
_HOUSE = spaced_han("(?:号楼|栋|幢|单元|室|座)")
_NUMBER = r"(?: ?[A-Z]?\d{1,5}(?:-\d{1,4})?|(?: ?[一二三四五六七八九十]){1,3})"
_ADDRESS_CORE = re.compile(
    rf"{_ROAD}(?: ?[甲乙])?{_NUMBER} ?(?:号(?! ?线)|弄|巷)|[{HAN}] ?[A-Z]?\d{{1,5}}{_HOUSE}"
    rf"|[省市]{_SIGN}{{2,8}} ?[区县镇]{_SIGN}{{1,12}} ?[路街道巷村苑园厦]"
)
_ESTATE = re.compile(rf"(?<!\S)[{HAN}]{{2,3}}{spaced_han('(?:花园|小区|公寓|新村|家园)')}")
_ADDRESS_PART = re.compile(rf"[{HAN}\dA-Za-z#()-]{{1,12}}[,.;!?]?")
_PLATE = re.compile(
    r"[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼]"
    r" ?[A-Z][ ·•.-]{0,3}(?=[A-Z]{0,3}\d)[A-Z\d]{5,6}\b"
)
_LONGEST_ADDRESS_WORDS = 16  # on either side of its street's number


def chinese_values(text: str) -> Iterator[KindSpan]:
    if not has_han(text):
        return
    yield from (KindSpan(Kind.ID, *plate.span()) for plate in _PLATE.finditer(text))
    yield from (_address_round(text, *core.span()) for core in _ADDRESS_CORE.finditer(text))
    estates = (estate for estate in _ESTATE.finditer(text) if unknown_words(estate[0]))
    yield from (_address_round(text, *estate.span()) for estate in estates)
    for form in _NAME_FORMS:
        names = (name for name in form.finditer(text) if unknown_words(name[0]))
        yield from (KindSpan(Kind.NAME, *name.span()) for name in names)


def is_chinese_name(text: str) -> bool:
    return bool(_WHOLE_NAME.fullmatch(text) and unknown_words(text))


def name_end(text: str, start: int) -> int | None:
    """Where a name ends, though one of its three characters may be a word, as in 李在明."""
    name = re.match(
        f"[{HAN}]{_SIGN}{{1,2}}?(?= 的|{_TITLE})|[{HAN}]{_SIGN}{{1,2}}(?!\\w)", text[start:]
    )
    return start + name.end() if name else None


def _address_round(text: str, start: int, end: int) -> KindSpan:
    """Nothing marks an address's ends, so it is its whole clause less the everyday words there."""
    tokens = list(TOKEN.finditer(text))
    before = [token for token in tokens if token.start() <= start][-_LONGEST_ADDRESS_WORDS:]
    for token in reversed(before):
        if not _ADDRESS_PART.fullmatch(token[0]) or token[0][-1] in ",.;!?至到":
            break
        if not is_known(token[0]):
            start = token.start()
    for token in [token for token in tokens if token.end() >= end][:_LONGEST_ADDRESS_WORDS]:
        if not _ADDRESS_PART.fullmatch(token[0]):
            break
        word = token[0].rstrip(",.;!?")
        if not is_known(word) or word == "号":
            end = token.start() + len(word)
        if word != token[0]:
            break
    return KindSpan(Kind.ADDRESS, start, end)
