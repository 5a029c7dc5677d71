# Portuguese, of Brazil and of Portugal. en.yaml explains the fields.
labels:
  password or code:
    - senhas?|palavra (passe|secreta)|chave (de (segurança|acesso|recuperação|rede|ativação|licença)|secreta|privada)
    - código de (verificação|segurança|acesso|confirmação|ativação|autenticação|validação|retirada|entrega|uso único)|resposta (secreta|de segurança)|resposta(?= é)
  recovery phrase:
    - frase (de (recuperação|segurança)|semente)|códigos de (recuperação|backup|reserva)
  card details:
    - (número|n\.?º) d[oae] (cartão|conta)|cartão de (crédito|débito)|conta (corrente|bancária|poupança)|(data de )?validade|chave pix|agência|(?-i:NIB)
  ID number:
    - (?-i:RG|CNH|PIS|NIS|SUS|CNS)|cnpj|niss|renavam|passaporte|cartão de cidadão|(carteira|bilhete) de (identidade|motorista|habilitação|trabalho)|carta de condução|título de eleitor
    - (número de )?(contribuinte|utente)|segurança social|placa do (veículo|carro)|carteirinha
  device ID:
    - (id|identificador) (de publicidade|do (dispositivo|aparelho))|endereço (mac|ip)
  birth date:
    - (data|ano) de nasc(imento|\.)|nascimento|nascid[oa]( em| a)?|aniversário|idade
  phone number:
    - (número d[eo] )?(telefone|telemóvel)|número do celular
  email address:
    - endereço de e mail|(endereço de )?correio eletrónico
  username:
    - nome d[eoa] (usuário|utilizador|rede|perfil)
  name:
    - nome( (completo|próprio|social|e sobrenome|d[oa] (titular|mãe|pai)|(impresso )?no cartão))?|sobrenome|apelido|titular d[oa] (cartão|conta)
  address:
    - (endereço|morada)( de (entrega|cobrança|envio|faturação)| residencial| fiscal)?|cep|logradouro|naturalidade|(local|cidade) de nascimento
  health measure:
    - pressão arterial|frequência cardíaca|batimentos( cardíacos)?|glicose|glicemia|gordura corporal|duração do ciclo
bare_labels:
  password or code:
    - resposta( \d)?|chave
  card details:
    - cartão|conta|(forma|método) de pagamento
  ID number:
    - identidade|apólice
  username:
    - utilizador
  name:
    - remetente|favorecid[oa]|recebedor|pagador|passageir[oa]|hóspede|motorista|segurad[oa]|dependente|responsável|cônjuge|mãe$|pai$|filiação|contac?to de emergência|quem (recebe|recebeu|pagou|enviou|vai receber)|pessoa (de \w+|autorizada)
  address:
    - rua|cidade|bairro|complemento|localidade|freguesia|concelho|distrito|localização|(entregar|enviar) (em|para)
  personal detail:
    - identidade de gênero|pronomes|nacionalidade|cidadania|raça|cor( ou|/) raça|religião|orientação sexual
    - empregador|entidade patronal|profissão|ocupação|escolaridade|formação|universidade|faculdade|emprego
  health detail:
    - tipo sanguíneo|medicação|remédios?|doenças?( crónicas)?|condições (médicas|de saúde)|comorbidades|dosagem|posologia|sintomas?|tratamento|vacinas?
    - deficiência|humor$|fumante|grávida|gestante|doadora? de órgãos|(última|próxima) menstruação|plano de saúde|convênio|restrições alimentares
  health measure:
    - passos|sono$|pulsação|(última )?medição
  income:
    - (renda|rendimento)( (mensal|anual|familiar|bruta|líquid[oa]))?|salário (mensal|líquido)
  calendar entry:
    - próxima consulta|(próximo )?compromisso
  message:
    - (última )?mensagem$|assunto
  note:
    - observaç(ão|ões)|instruções de entrega|ponto de referência|sobre mim

label_starts: primeiro|outr[oa]
label_ends: atual|atuais|em uso|de hoje

list_headings:
  history entry:
    - (pesquisas|buscas) recentes|últimas (pesquisas|buscas)|histórico de (pesquisas?|buscas?|navegação)|vistos recentemente
  health detail:
    - (remédios|doenças|sintomas|vacinas)|medicamentos (em uso|atuais)
  calendar entry:
    - (próxim[oa]s )?(consultas|compromissos|agendamentos)|minha agenda|meus eventos
public_lists: em alta|mais (buscad|pesquisad|procurad)[oa]s|sugestões|descubra
composers: (digite|escrev(a|e|er)|envie) (uma |sua |a sua )?mensagem|mensagem de texto
composer_hints: mensagem
send: enviar mensagem

answers: feminino|homem|mulher|solteir[oa]|viúv[oa]|brasileir[oa]|portugu(ês|esa)|pard[oa]
yes_or_no: sim|não|nenhuma?
secret_questions: perguntas? (secretas?|de segurança)
address_lists: endereços|moradas|locais salvos|(escolha|selecione) (um |o )?endereço
after_names: (?<=,\s)((o |a )?(seu|sua)|você|bem vind[oa])

lead_ins:
  password or code:
    - (digite|insira|informe|introduza)(?=\s\d{4})
  name:
    - ^(olá|oi|e aí|bom dia|boa (tarde|noite)|(seja )?bem vind[oa](\(a\))?( de volta)?|boas vindas|prezad[oa](\(a\))?|car[oa]|(muito )?obrigad[oa]|parabéns|feliz aniversário)(,? (sra?\.?|senhora?))?
    - ^(senhora?|dona)(?=(\s\S+){1,4}$)|^obrigad[oa](\s[a-z]+){1,5}(?=,)
    - em nome de|(pix|transferência|pagamento|enviad[oa]|recebid[oa]) (para|de)|conta de|(enviou|recebeu|pagou|transferiu) r\$ [\d.,]+ (para|de|a)
  username:
    - (conectad[oa]|logad[oa]|sessão( iniciada)?|entrar|entrou) como
  address:
    - (entreg(ar|ue|a|aremos)|envia(r|do))( (o )?seu \w+)? (em|para|na|no)|(mora|vive|retirar|retirada|embarque) (em|na|no)
  personal detail:
    - ^(trabalha|estudou|estuda) (em|na|no|como)|^casad[oa] com
  health detail:
    - diagnosticad[oa] com|hora de tomar (o |a )?(seu|sua)
  history entry:
    - você (pesquisou|buscou)( por)?

vague_labels: nome
links: é( agora)?|foi (alterad|redefinid|atualizad)[oa] para
yours: seus?|suas?|teus?|tuas?|meus?|minhas?
before_values: para|em|no
of: d[oa]s?
joiners: da das do dos e
not_personal_after: |-
  produtos?|item|versão|arquivo|ficheiro|pasta|loja|voo|erro|desconto|cupom|cupão|líquido|pacote|oferta
public_captions: |-
  preço|valor|taxa|frete|portes|quantidade|tamanho|cor|moeda|data|horário|avaliação|plano
instructions: |-
  exemplo|digit(e|ar)|insira|inserir|informe|introduz(a|ir)|escrev(a|er)|escolh(a|er)|selecion(e|ar)|adicion(e|ar)|
  pesquis(e|ar)|busque|cri(e|ar)|repita|toque|deve|pelo menos|onde|qual|não (compartilhe|partilhe)
actions: |-
  esquec(i|eu|este)|alterar|trocar|redefinir|adicionar|gerenciar|gerir|atualizar|excluir|remover|apagar|limpar|
  salvar|lembrar|entrar|sair|cadastrar|nenhuma?
placeholders: |-
  nenhuma?|não (informad|definid|verificad|cadastrad|especificad)[oa]|indisponível|desconhecid[oa]|obrigatóri[oa]|
  (des)?ativad[oa]|fraca|forte$|sim$|não$
states: |-
  (in)?corret[oa]|obrigatóri[oa]|necessári[oa]|frac[oa]|curt[oa]|pessoal|errad[oa]|(alter|atualiz)ad[oa]|redefinid[oa]
tags: padrão|trabalho|residencial|comercial
months: [janeiro, "fev(ereiro)?", março, abril, maio, junho, julho, agosto,
  "setembro|(?<=\\d\\s)set", "outubro|(?<=\\d\\s)out", novembro, dezembro]
streets_first: rua|r(?=\.)|travessa|praça|praceta|alameda|estrada|rodovia|largo|beco
premises: caixa postal|apto
last_digits: (com )?final(?=\s\d{4})|terminad[oa] em
units: |-
  itens|produtos|avaliações|pontos|estrelas|visualizações|passos|curtidas|mil
measure_units: passos
endings: [s]

grammar_words: |-
  ao aos aqui as até com da das deve do dos e é em essa esse foi isso já mais meu meus minha minhas
  muito na não nas ninguém nos nossa nosso num numa os ou pela pelo pode quando são sem seu seus só sua
  suas tem teu tua um uma você
form_words: |-
  bairro cartão cep cidade complemento confirme cpf data digite do endereço informe insira mensagem
  morada nascimento nome nova palavra pesquisar rua senha seu sobrenome sua telefone telemóvel uma
  utilizador
interface_words: |-
  adicionar agora ajuda alterar assinatura bem boleto cadastrar cadastre cadastro carrinho carteira
  cartões compartilhe configurações consulta conta cupom cupons dados definições desconto duas encomenda
  endereços entrar entregue esqueceu esqueci etapas extrato fatura finalizar forma frete hoje incorreta
  juros loja nacionalidade notificações obrigado olá ontem padrão pagamento parcelas pessoais pix
  preço privacidade produto profissão quantidade sacola sair salvar saúde segurança taxa temporária provisória
  valor viagem vindo volta voltar
