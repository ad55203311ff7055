language: de
sources: [german.txt]        # every word that may be guessed
answers: german-answers.txt  # those that may be the secret
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜẞ
keyboard: [QWERTZUIOPÜ, ASDFGHJKLÖÄ, YXCVBNMẞ]
