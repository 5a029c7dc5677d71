import pytest

from tests.blanking.marked import check_screen

SCREENS = {
    "under": """
        Full name
        «Ada Lovelace»

        Username
        «nightowl»

        Date of birth
        «3 May»

        Save changes
        """,
    "beside": """
        Name                  «Ada Lovelace»

        Born                    «10.12.1985»

        Shoe maker           «Crockett Jones»

        Total                         $12.50

        Item                     Blue Kettle
        """,
    "over": """
        «nightowl»
        Username


        Notifications
        """,
    "columns": """
        Expires       CVV       Cardholder
        «09/28»         «737»       «A LOVELACE»
        """,
    "postal address": """
        Shipping address          Change
        Default
        «Ada Lovelace»
        «The Old Forge»
        «Little Snoring»
        «Norfolk»

        Blue Kettle               $12.50
        """,
    "address with no label": """
        «Ada Lovelace»
        «19 Larkspur Mews»
        «Headingley»
        """,
    "profile": """
              «Ada Lovelace»
            «ada@example.org»

        Gift cards
        """,
    "card": """
        «4929»    «7315»    «8264»    «0937»

        «ADA LOVELACE»
        """,
    "code under a sentence": """
        Your pairing code

        Show this to the driver when you meet



                     «K7Q 2ZP»

        Expires in 10 minutes
        """,
    "code in boxes": """
        «5»   «8»   «3»   «0»   «1»   «6»
        """,
    "code in order": """
        Enter your PIN

        «1»   «2»   «3»   «4»
        """,
    "backup codes": """
        Backup codes
        Keep these somewhere safe

        «9f3k-x2mq»      «7hd2-pp4z»

        «kqpw-mmzt»      «1182 9917»

        Download
        """,
    "phrase in a grid": """
        Write down your recovery phrase

        «1. ripple»     «2. address»    «3. velvet»

        «4. phone»      «5. account»    «6. tundra»

        Continue
        """,
    "question": """
        What was the name of your first pet?
        «Biscuit»

        In which city were you born?
        «Little Snoring»
        """,
    "wrapped": """
        Thanks for joining. Your password is
        «sunshine»

        We will send the parcel to «Rose»
        «Cottage, Mill End»
        """,
    "value with a label's word": """
        Name
        «Pan Wei»

        Name
        «Taylor Swift»

        Address
        «Visa Cottage»

        Password
        «my pin head»
        """,
    "value of everyday words": """
        Security answer
        «Home Office»

        Password
        «welcome home»
        """,
    "unknown label": """
        Name: «Ada Lovelace»

        Age: «41»

        Primary school: «Hollybush»

        Colour: Teal
        """,
    "table": """
        Name              Born          Seat

        «Ada Lovelace»      «10.12.1985»    Aisle

        «Grace Hopper»      «09.12.1976»    Window

        «Alan Turing»       «23.06.1992»    Aisle
        """,
    "phrase with no label": """
        Back up your wallet

        «1. fossil»     «2. anchor»    «3. meadow»    «4. jacket»

        «5. ribbon»     «6. walnut»    «7. quantum»   «8. saddle»

        «9. mirror»     «10. cactus»   «11. engine»   «12. pepper»

        Continue
        """,
    "key in groups of letters": """
        Enter this key in your app:



              «hxdm vjec jjws»
        """,
    "codes of one shape": """
        «1. 4821-9ssq-7m»      «2. bqzt-wmhx-aa»

        Recovery key
        «x7pa-ll2e-0o»
        """,
    "saved addresses": """
        Saved addresses

        Work
        «2-7-2 Marunouchi, Chiyoda-ku»
        «Tokyo»

        Add a new address
        """,
    "lines over a postcode": """
        «Rose Cottage»
        «Nether Wallop»
        «Stockbridge SO20 8EW»
        """,
    "card with no labels": """
        «4000 0566 5566 5556»

        «12/27»       «314»
        """,
    "question of the user's choice": """
        Security questions

        Who was your childhood hero?
        «Batman»
        """,
    "parts far apart": """
        Date of birth
        «30»        «Nov»        «1982»


        Surname / Nom
        «Ada»         «King»         «Lovelace»


        Birthday      «May»     /     «1815»
        """,
    "menu": """
        Name

        Address

        Change password

        Zorblax rewards

        Gift cards

        Date of birth

        Help centre
        """,
    "empty form": """
        Password
        Must have 8 characters and a numeral

        Date of birth
        DD/MM/YYYY

        Phone number
        We'll text you about deliveries

        Next
        """,
    "keypad and calendar": """
        Enter your PIN

        1      2      3

        4      5      6


        Select a day
        1   2   3   4   5   6   7
        8   9   10  11  12  13  14
        """,
}


@pytest.mark.parametrize("name", SCREENS)
def test_values_go_and_the_rest_stays(name):
    check_screen(SCREENS[name])
